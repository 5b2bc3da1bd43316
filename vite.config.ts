import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  // Relative addresses let one build work at a root or under any sub-path.
  base: "./",
  plugins: [
    react(),
  ],
  worker: { format: "es" },
  optimizeDeps: { exclude: ["@yowasp/yosys"] },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    // The security policy allows no data: scripts or fonts.
    assetsInlineLimit: 0,
  },
});
