// What wasm-bindgen generates from `src/game/host/web`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function hear(ticket: number, text: string, status?: number): void;
export function start(home: string, link: string | undefined, seed: number, wantsLessMotion: boolean): void;
export function goBack(): void;
export function pinch(amount: number): void;
export function placeArrived(id: string, bytes: Uint8Array): void;
export function wake(): void;
export function arrive(kind: string, name: string | undefined, bytes: Uint8Array): void;
export function reach(id: string, isPressed: boolean): void;
export function gamepad(pad: number, kind: string, number: number, value: number): void;
export function preferLessMotion(isWished: boolean): void;
