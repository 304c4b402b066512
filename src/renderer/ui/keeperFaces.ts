const faces = import.meta.glob<string>('./faces/keepers/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** The portrait of a keeper on the tavern road. Its file is named after them. */
export function keeperFace(name: string): string | undefined {
  return faces[`./faces/keepers/${name.toLowerCase().replaceAll(' ', '-')}.svg`];
}
