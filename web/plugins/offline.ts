import { VitePWA } from "vite-plugin-pwa";

/** Too large to fetch for every visitor, so they are kept from their first use. Their names carry their hashes. */
const ON_FIRST_USE = ["yosys", "libraries"];

/** The service worker. It keeps one release whole: a new one waits until the visitor reloads or comes back. */
export function offline() {
  return VitePWA({
    registerType: "prompt",
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ["**/*.{html,js,css,wasm,json,csv,svg,txt,woff2}"],
      globIgnores: ON_FIRST_USE.map((folder) => `${folder}/**`),
      maximumFileSizeToCacheInBytes: 8_000_000,
      // Routes live after the #, so an unknown address is a missing file, or another site under the same folder.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: ON_FIRST_USE.map((folder) => ({
        urlPattern: new RegExp(`/${folder}/[^/]+$`),
        handler: "CacheFirst",
        options: { cacheName: `shiftscope-${folder}`, expiration: { maxEntries: 24, purgeOnQuotaError: true } },
      })),
    },
  });
}
