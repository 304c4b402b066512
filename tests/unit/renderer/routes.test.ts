import fc from 'fast-check';
import { expect, test } from 'vitest';
import { href, matchRoute, routeOf } from '../../../src/renderer/shell/routes';

test.each([
  ['', '', {}],
  ['', 'new', null],
  ['match/:id', 'match', null],
  ['match/:id', 'match/7/more', null],
  ['new/:profileId?', 'new', {}],
  ['new/:profileId?', 'new/tavern?kind=real', { profileId: 'tavern', kind: 'real' }],
  ['rules/:id', 'rules/100%', { id: '100%' }],
])('the pattern "%s" reads "%s"', (pattern, route, params) => {
  expect(matchRoute(pattern, route)).toEqual(params);
});

test('any id survives a link', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1, unit: 'grapheme' }), (id) => {
      expect(matchRoute('rules/:id', routeOf(href('rules', id)))).toEqual({ id });
    }),
    { seed: 1 },
  );
});
