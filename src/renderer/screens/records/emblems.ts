import Armchair from '@lucide/svelte/icons/armchair';
import CalendarCheck from '@lucide/svelte/icons/calendar-check';
import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
import Crown from '@lucide/svelte/icons/crown';
import Eye from '@lucide/svelte/icons/eye';
import Feather from '@lucide/svelte/icons/feather';
import Flag from '@lucide/svelte/icons/flag';
import Flame from '@lucide/svelte/icons/flame';
import Gem from '@lucide/svelte/icons/gem';
import Hand from '@lucide/svelte/icons/hand';
import HeartHandshake from '@lucide/svelte/icons/heart-handshake';
import Layers from '@lucide/svelte/icons/layers';
import MapIcon from '@lucide/svelte/icons/map';
import Mountain from '@lucide/svelte/icons/mountain';
import Scale from '@lucide/svelte/icons/scale';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Sun from '@lucide/svelte/icons/sun';
import Target from '@lucide/svelte/icons/target';
import TrendingUp from '@lucide/svelte/icons/trending-up';
import Umbrella from '@lucide/svelte/icons/umbrella';
import Users from '@lucide/svelte/icons/users';
import type { Icon } from '../../ui/types';

/** By the honour's id. */
export const EMBLEMS: Record<string, Icon> = {
  'first-win': Armchair,
  'no-blunder': Hand,
  clean: Sparkles,
  'three-clean': Layers,
  perfect: Gem,
  outplayed: Scale,
  'against-luck': CloudLightning,
  'good-loser': HeartHandshake,
  'beat-perfect': Feather,
  'beat-all': Users,
  'five-wins': TrendingUp,
  'five-houses': MapIcon,
  'long-way-back': Mountain,
  'last-word': Flag,
  'no-farkle': Umbrella,
  'twice-hot': Flame,
  'seven-days': CalendarCheck,
  'clean-day': Sun,
  'ten-right': Target,
  'caught-cheat': Eye,
  road: Crown,
};
