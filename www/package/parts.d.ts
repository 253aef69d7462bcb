// scripts/bundle/package.ts writes this module.
declare const parts: Record<string, () => Promise<{ default: unknown }>>;
export default parts;
