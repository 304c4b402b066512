import { Marked } from 'marked';
import { href } from '../../shell/routes';

export interface ManualPage {
  name: string;
  title: string;
  markdown: string;
  forDevelopers: boolean;
}

const FIRST = ['playing', 'rules'];
const FOR_DEVELOPERS = ['architecture', 'benchmarks', 'cli', 'contributing', 'releasing', 'security', 'solver'];

const files = import.meta.glob<string>('../../../../docs/*.md', { query: '?raw', import: 'default', eager: true });

export const manual: ManualPage[] = Object.entries(files)
  .map(([path, markdown]) => {
    const name = path.replace(/^.*\/|\.md$/g, '');
    const title = /^# (.+)/m.exec(markdown)?.[1]?.replaceAll('`', '') ?? name;
    return { name, title, markdown, forDevelopers: FOR_DEVELOPERS.includes(name) };
  })
  .sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.name.localeCompare(b.name));

function rankOf(name: string): number {
  return FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length;
}

/** The anchor that GitHub gives a heading, which is what the pages' links use. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** The app goes nowhere outside itself, so a link that leaves the manual becomes plain text. */
export function renderPage({ name, markdown }: ManualPage): string {
  const marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }): string {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href: target, tokens }): string {
        const text = this.parser.parseInline(tokens);
        const [, page = name, anchor] = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.+))?$/.exec(target) ?? ['', ''];
        if (!manual.some((known) => known.name === page)) return text;
        return `<a href="${href('help', page)}${anchor ? `?at=${encodeURIComponent(anchor)}` : ''}">${text}</a>`;
      },
      // The screenshots show what the reader has in front of them.
      image: (): string => '',
      html: (): string => '',
    },
  });
  // A corner of a table may be blank, and a blank heading tells a screen reader nothing.
  return marked.parse(markdown, { async: false }).replace(/<th( [^>]*)?><\/th>/g, '<td></td>');
}
