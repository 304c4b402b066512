<script lang="ts">
  import { SPEEDS, THEMES } from '../../../shared/model/settings';
  import { capitalised } from '../../../shared/text/words';
  import CoachSwitches from '../../match/coach/CoachSwitches.svelte';
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';

  const themes = THEMES.map((value) => ({ value, label: capitalised(value) }));
  const speeds = SPEEDS.map((value) => ({ value, label: capitalised(value) }));
</script>

<Page title="Settings" width="narrow">
  <Panel title="At the table">
    <Segmented label="Theme" options={themes} value={settings.theme} onchange={(theme) => changeSettings({ theme })} />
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
      onchange={(sound) => changeSettings({ sound })}
    />
  </Panel>
  <Panel title="The coach" subtitle="A match records that help was used. A hint is always to hand, on the table.">
    <CoachSwitches explained />
  </Panel>
</Page>
