import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const USE_POWER =
  "This gives different last bits on different versions of Node. Use power() from @foldfarm/core. " +
  "Only a square, and 2 to a whole literal, are exact everywhere.";
const WHOLE_LITERAL = String.raw`/^\d+$/`;
const EXACT_POWERS = [
  "[right.raw='2']",
  `[left.raw='2'][right.raw=${WHOLE_LITERAL}]`,
  `[left.raw='2'][right.operator='-'][right.argument.raw=${WHOLE_LITERAL}]`,
];

export default defineConfig(
  { ignores: ["**/dist/", ".tools/", ".foldfarm/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: [
      "packages/*/src/**/*.ts",
      "packages/*/*.ts",
      "services/*/src/**/*.{ts,tsx}",
      "tests/bench/**/*.ts",
    ],
    ignores: ["**/*.test.ts", "**/*.suite.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    // The same experiment must give the same bytes on every version of Node. The dashboard's page only displays.
    files: ["{packages,services}/*/src/**/*.ts"],
    ignores: ["**/*.test.ts", "**/*.suite.ts", "services/dashboard/src/page/**"],
    rules: {
      "no-restricted-properties": ["error", { object: "Math", property: "pow", message: USE_POWER }],
      "no-restricted-syntax": [
        "error",
        { selector: `BinaryExpression[operator='**']:not(${EXACT_POWERS.join(", ")})`, message: USE_POWER },
        { selector: "AssignmentExpression[operator='**=']", message: USE_POWER },
      ],
    },
  },
);
