export const FORM_NAMES: Record<string, string> = {
  fibonacci: "Fibonacci",
  galois: "Galois",
  split: "Split y",
  "galois-split": "Galois, split y",
};
