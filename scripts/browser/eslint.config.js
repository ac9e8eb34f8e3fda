// Run from the top of the repository, so that the page's scripts are within reach.

import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // The type checker sees across files and finds undefined names.
      "no-undef": "off",
    },
  },
  {
    files: ["crates/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A user's text must stay text.",
        })),
      ],
    },
  },
];
