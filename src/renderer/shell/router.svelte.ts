import type { Component } from 'svelte';
import { api } from './api.svelte';
import { matchRoute, routeOf, type Params, type Screen } from './routes';
import { settings } from './settings.svelte';

export { href } from './routes';

type LeaveGuard = (to: string) => boolean | Promise<boolean>;

interface Place {
  route: string;
  screen: Screen;
  params: Params;
  component: Component<Params>;
}

let guards: LeaveGuard[] = [];

async function mayLeave(to: string): Promise<boolean> {
  for (const guard of guards) if (!(await guard(to))) return false;
  return true;
}

class Router {
  place = $state.raw<Place>();
  #journey: { route: string; arrived: Promise<void> } | undefined;
  #screenFor!: (route: string) => Screen;

  /** The screens are handed in, as they use the router themselves. */
  async start(screenFor: (route: string) => Screen): Promise<void> {
    this.#screenFor = screenFor;
    if (!routeOf(location.hash) && settings.resumeRoute) history.replaceState(null, '', `#/${settings.resumeRoute}`);
    addEventListener('hashchange', () => void this.follow());
    api.shell.onNavigate((route) => {
      if (this.place?.screen.section !== 'bare') navigate(route);
    });
    await this.follow();
  }

  /** Shows the screen that the address names, unless a guard objects. */
  follow(): Promise<void> {
    const route = routeOf(location.hash);
    if (this.#journey?.route !== route) this.#journey = { route, arrived: this.#go(route) };
    return this.#journey.arrived;
  }

  async #go(route: string): Promise<void> {
    const from = this.place?.route;
    if (route === from) return;
    if (from !== undefined && !(await mayLeave(route))) {
      history.replaceState(null, '', `#/${from}`);
      this.#journey = undefined;
      return;
    }
    const screen = this.#screenFor(route);
    const component = (await screen.load()).default as Component<Params>;
    const params = matchRoute(screen.path, route) ?? {};
    if (route === this.#journey?.route) this.place = { route, screen, component, params };
  }
}

export const router = new Router();

/** Takes a route such as `history`, or a link made by `href`. */
export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  const hash = `#/${routeOf(to)}`;
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** While the calling component is mounted, `guard` is asked before the route changes. False stays. */
export function guardLeaving(guard: LeaveGuard): void {
  $effect(() => {
    guards = [...guards, guard];
    return (): void => {
      guards = guards.filter((other) => other !== guard);
    };
  });
}
