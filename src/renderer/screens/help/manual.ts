import { Marked } from 'marked';
import { href } from '../../shell/routes';

export interface ManualPage {
  name: string;
  title: string;
  markdown: string;
}

/** In reading order. A page that is not listed joins the last. */
const CHAPTERS = {
  Playing: ['playing', 'rules', 'opponents', 'coach'],
  'Your own rules': ['editor', 'profile-format'],
  'On your own': ['road', 'daily', 'practice', 'records'],
  'Game night': ['real-dice', 'game-night', 'score-sheets'],
  'Kingdom Come': ['dice', 'badges'],
  Afterwards: ['history', 'review', 'statistics'],
  'Behind the scenes': ['install', 'security', 'cli', 'solver', 'benchmarks', 'architecture', 'contributing'],
};

const files = import.meta.glob<string>('../../../../docs/*.md', { query: '?raw', import: 'default', eager: true });

const pages = Object.entries(files).map(([path, markdown]): ManualPage => {
  const name = path.replace(/^.*\/|\.md$/g, '');
  return { name, title: /^# (.+)/m.exec(markdown)?.[1]?.replaceAll('`', '') ?? name, markdown };
});

export const chapters = Object.entries(CHAPTERS).map(([title, names]) => ({
  title,
  pages: names.flatMap((name) => pages.filter((page) => page.name === name)),
}));
chapters.at(-1)!.pages.push(...pages.filter(({ name }) => !Object.values(CHAPTERS).flat().includes(name)));

export const manual = chapters.flatMap((chapter) => chapter.pages);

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
