import { defineConfig } from "vitest/config";
import { stringsPlugin } from "./scripts/strings.js";

export default defineConfig({
  plugins: [stringsPlugin],
  test: { include: ["tests/module/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
