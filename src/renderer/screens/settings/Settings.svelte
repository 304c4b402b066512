<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Users from '@lucide/svelte/icons/users';
  import { SPEEDS } from '../../../shared/model/settings';
  import { capitalised } from '../../../shared/text/words';
  import CoachSwitches from '../../match/coach/CoachSwitches.svelte';
  import { playCue } from '../../match/sound/cues';
  import { href } from '../../shell/routes';
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import LinkCards from '../../ui/LinkCards.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import ThemeChoice from './ThemeChoice.svelte';

  const speeds = SPEEDS.map((value) => ({ value, label: capitalised(value) }));
  const links = [
    { href: href('rules'), icon: ScrollText, title: 'House rules', text: 'How your family plays.' },
    { href: href('dice'), icon: Dice5, title: 'Dice box', text: 'Loaded dice, and your sets.' },
    { href: href('history/players'), icon: Users, title: 'Players', text: 'Rename or merge them.' },
    { href: href('history/data'), icon: DatabaseBackup, title: 'Your data', text: 'Back up, export and import.' },
  ];

  function setSound(sound: boolean): void {
    void changeSettings({ sound });
    playCue('bank');
  }
</script>

<Page title="Settings" subtitle="Each change takes effect at once.">
  <Panel title="The look" subtitle="System follows your computer from day to night."><ThemeChoice /></Panel>
  <div class="columns">
    <Panel title="At the table">
      <Segmented
        label="Opponent's speed"
        help="How long each of the computer's throws and keeps stays on the table."
        options={speeds}
        value={settings.speed}
        onchange={(speed) => changeSettings({ speed })}
      />
      <Switch
        label="Sound"
        help="The rattle of the dice, and a tune for a Farkle, hot dice or a win."
        checked={settings.sound}
        onchange={setSound}
      />
    </Panel>
    <Panel title="The coach" subtitle="A match records that help was used. A hint is always to hand, on the table.">
      <CoachSwitches explained />
    </Panel>
  </div>
  <h2>Kept elsewhere</h2>
  <LinkCards {links} />
</Page>

<style>
  .columns {
    align-items: stretch;
  }
</style>
