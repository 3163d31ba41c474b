export const count = (value: number | bigint): string => value.toLocaleString("zh");
