/** The file that holds a part of Boardlet, such as the engine or a game's book. */
export function fileOf(part: string): string {
  return `boardlet-${part}.js`;
}
