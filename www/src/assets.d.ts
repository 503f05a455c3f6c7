declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}
