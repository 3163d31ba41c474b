export default function attach(module: object): Promise<unknown>;
