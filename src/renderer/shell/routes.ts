import type { Component } from 'svelte';

export type Params = Record<string, string>;

export type Section = 'play' | 'rules' | 'dice' | 'history' | 'stats' | 'settings' | 'help';

export interface Screen {
  /** Such as `match/:id` or `new/:profileId?`. The params and the query arrive as the component's props. */
  path: string;
  /** Where it lies in the navigation. A `bare` screen has the window to itself. */
  section: Section | 'bare';
  /** Stays mounted when only its params change. Other screens start afresh. */
  stays?: boolean;
  load: () => Promise<{ default: Component<never> }>;
}

/** The link to a route: `href('rules', id)` is `#/rules/ID`, with the id escaped. */
export function href(route: string, ...params: string[]): string {
  return `#/${[route, ...params.map(encodeURIComponent)].join('/')}`;
}

export function routeOf(hash: string): string {
  return hash.replace(/^#?\/?/, '');
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The `:params` and the query of a route that fits a pattern such as `new/:profileId?`, or else null. */
export function matchRoute(pattern: string, route: string): Params | null {
  const [path = '', query = ''] = route.split('?');
  const parts = path.split('/').filter(Boolean);
  const wanted = pattern.split('/').filter(Boolean);
  if (parts.length > wanted.length) return null;

  const params: Params = Object.fromEntries(new URLSearchParams(query));
  for (const [index, want] of wanted.entries()) {
    const part = parts[index];
    if (part === undefined) return want.endsWith('?') ? params : null;
    if (want.startsWith(':')) params[want.replace(/[:?]/g, '')] = decoded(part);
    else if (want !== part) return null;
  }
  return params;
}
