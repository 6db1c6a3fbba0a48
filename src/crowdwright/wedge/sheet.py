"""The contact sheet: one page, complete in itself, with no script."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from crowdwright.wedge.entries import Entry
from crowdwright.wedge.figures import FAULTS, FIGURES
from crowdwright.wedge.tables import command, within
from crowdwright.wedge.values import as_text

HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 14px/1.45 system-ui, sans-serif; margin: 1.5rem; color: #222; background: #eeede9 }
main, header { overflow-wrap: anywhere }
h1 { font-size: 1.5rem; margin: 0 }
header { margin-bottom: 1rem }
header p { margin: 0.2rem 0; color: #555 }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 1rem }
article { background: #fff; border-radius: 6px; padding: 0.8rem; display: flex; flex-direction: column; gap: 0.5rem }
article.failed { background: #fdf1f0 }
h2 { font-size: 1.1rem; margin: 0; display: flex; justify-content: space-between }
h2 span { font-weight: normal }
img { width: 100% }
dl { display: grid; grid-template-columns: auto auto; gap: 0 1rem; margin: 0 }
dd { margin: 0; text-align: right; font-variant-numeric: tabular-nums }
.values { font-weight: 600 }
.figures dt, footer { color: #555 }
.figures .fault, .failure { color: #b00000; font-weight: 600 }
.warning { color: #7a5200 }
article p { margin: 0 }
footer { margin-top: auto; padding-top: 0.5rem; border-top: 1px solid #ddd; font-size: 12px }
code { display: block; user-select: all }
</style>"""

KEY = (
    "Each picture shows the paths from above, with a dot where each ends. Crosses mark contacts, and rings those who "
    "were stuck. A command makes its take again, from this page's folder."
)


def as_page(
    title: str, entries: Sequence[Entry], pictures: Sequence[str | None], order: Sequence[str], folder: Path
) -> bytes:
    """A figure that no take has, or a rare fault that none shows, is left off."""
    usual = ("stuck", "contacts", "late")
    shown = [name for name in order if name in usual or any(entry.figures.get(name) for entry in entries)]
    failed = sum(entry.failure is not None for entry in entries)
    count = f"{len(entries) - failed} of {len(entries)}" if failed else str(len(entries))
    by = "; ".join(FIGURES[name][0].lower() + FIGURES[name][1:] for name in shown)
    parts = [
        HEAD,
        f"<title>Wedge of {escape(title)} - Crowdwright</title>",
        f"<header><h1>{escape(title)}: {count} take{'s' * (len(entries) != 1)}</h1>",
        f"<p>Best first. Less is better, in this order: {escape(by)}.</p><p>{escape(KEY)}</p></header><main>",
        *(_card(entry, picture, shown, folder) for entry, picture in zip(entries, pictures, strict=True)),
        "</main></html>\n",
    ]
    return "\n".join(parts).encode(errors="backslashreplace")


def _card(entry: Entry, picture: str | None, shown: Sequence[str], folder: Path) -> str:
    values = "".join(_row(path, as_text(value)) for path, value in entry.values.items())
    body = [f'<dl class="values">{values}</dl>'] * bool(values)
    if entry.failure is None:
        body.insert(0, f'<img alt="The paths, from above" src="data:image/webp;base64,{escape(picture or "")}">')
        body.append(f'<dl class="figures">{"".join(_figure(name, entry.figures[name]) for name in shown)}</dl>')
    else:
        body.append(f'<p class="failure">{escape(entry.failure)}</p>')
    return "\n".join(
        [
            '<article class="failed">' if entry.rank is None else "<article>",
            f"<h2>{'Failed' if entry.rank is None else f'#{entry.rank}'} <span>seed {entry.seed}</span></h2>",
            *body,
            *(f'<p class="warning">{escape(warning)}</p>' for warning in entry.warnings),
            "<footer>" + f"<code>{escape(within(folder, entry.take) or '')}</code>" * (entry.take is not None),
            f"<code>{escape(command(entry, folder))}</code></footer></article>",
        ]
    )


def _figure(name: str, figure: float | None) -> str:
    text = "none" if figure is None else f"{figure:,}" if name in FAULTS else f"{figure:,.2f}"
    return _row(FIGURES[name], text, ' class="fault"' * bool(name in FAULTS and figure))


def _row(term: str, text: str, style: str = "") -> str:
    return f"<dt{style}>{escape(term)}</dt><dd{style}>{escape(text)}</dd>"
