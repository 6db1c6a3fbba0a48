# Passengers leave a station whose set is a DXF plan.
duration: 50
ground: {file: station.dxf, layer: FLOOR}
obstacles:
  - {file: station.dxf, layer: WALLS, width: 0.3, height: 1.1}
  - {file: station.dxf, layer: [COLUMNS, KIOSKS], height: 2.8}
groups:
  - name: passengers
    count: 120
    spawn: {file: station.dxf, layer: PLATFORM}
    goals:
      - {any: [{rect: [12.2, 5, 12.8, 13]}]}  # Across the turnstiles: each takes the quickest.
      - {any: [{file: station.dxf, layer: EXITS}], then: leave}
