export default function attach(module: object): unknown;
