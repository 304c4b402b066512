import { badges } from '../../../../rules/dice/badges.json';
import { tables } from '../../../../rules/dice/tables.json';
import type { Badge, TavernTable } from '../../../shared/model/badge';

export const catalogueBadges = badges as readonly (Badge & { id: string })[];

export const tavernTables = tables as readonly TavernTable[];
