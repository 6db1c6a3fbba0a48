import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// Every exported page is a copy of these libraries, so their licences travel inside the script.
const notices = Object.keys(JSON.parse(read("package.json")).dependencies).map(
  (name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`).replaceAll("\r", "").trim()}`,
);

export const banner = (name) =>
  `/*! The Crowdwright ${name} (MIT), built from web/. It includes:\n\n${notices.join("\n\n")}\n*/`;

export default defineConfig({
  build: {
    lib: { entry: "src/main.ts", formats: ["iife"], name: "player", fileName: () => "player.js" },
    outDir: "../src/crowdwright/export/player",
    emptyOutDir: true,
    target: "es2022",
    rolldownOptions: {
      output: {
        postBanner: banner("player"),
      },
    },
  },
});
