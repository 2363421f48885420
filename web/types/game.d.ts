// What wasm-bindgen generates from `src/game/platform/web.rs`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(link: string | undefined, seed: number): void;
export function wake(): void;
export function arrive(kind: string, name: string | undefined, bytes: Uint8Array): void;
