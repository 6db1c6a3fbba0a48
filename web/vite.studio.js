import { defineConfig } from "vite";
import { banner } from "./vite.config.js";

export default defineConfig({
  root: "src/studio",
  base: "./",
  build: {
    outDir: "../../../src/crowdwright/studio/page",
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { entryFileNames: "studio.js", assetFileNames: "studio[extname]", postBanner: banner("studio") },
    },
  },
});
