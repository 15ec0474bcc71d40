// The package offers its source as its types, and that does not pass our stricter checks.
export function decompress(data: ArrayBuffer): Uint8Array;
