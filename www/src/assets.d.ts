declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}

/** The worker's hashed file name, which the build fills in. */
declare const SOLVER_URL: string;
