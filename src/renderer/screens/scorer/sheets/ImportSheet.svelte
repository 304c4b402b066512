<!-- @component Brings in an old score sheet, from a file or pasted, and shows how it reads before it is saved. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import { fail, type Result } from '../../../../shared/model/result';
  import { MAX_SHEET_BYTES } from '../../../../shared/model/scorer';
  import { api, orToast } from '../../../shell/api.svelte';
  import { Latest, pause } from '../../../shell/latest.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import { settings } from '../../../shell/settings.svelte';
  import Button from '../../../ui/Button.svelte';
  import { spelledDay } from '../../../ui/dates';
  import Page from '../../../ui/Page.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import Preview from './Preview.svelte';

  const TYPING_PAUSE_MS = 200;
  const EXAMPLE = 'Round, Ann, Ben\n1, 450, F\n2, 1500, 300';
  const CELLS = [
    { value: false, label: "The turn's points" },
    { value: true, label: 'The running total' },
  ];
  const today = new Date().toLocaleDateString('sv');

  let library = $state.raw<ProfileEntry[]>([]);
  let rulesId = $state('');
  let text = $state('');
  let totals = $state(false);
  let day = $state(today);
  /** Why the last file or paste was not taken. */
  let refusal = $state<string>();

  const rules = $derived(library.find(({ id }) => id === rulesId)?.rules);
  const source = $derived(rules?.ok && text.trim() ? { text, totals, profile: rules.value.profile } : undefined);

  $effect(() => {
    void orToast(api.profiles.list()).then((entries = []) => {
      library = entries.filter((entry) => entry.rules.ok);
      rulesId = library.find(({ id }) => id === settings.lastPlan?.profileId)?.id ?? 'tabletop';
    });
  });

  const preview = new Latest(() => source && pause(TYPING_PAUSE_MS).then(() => api.sheets.preview(source)));
  const problem = $derived(text ? preview.problem?.message : refusal);
  /** Only what has been shown can be saved. */
  const ready = $derived(preview.value !== undefined && !preview.waiting);

  function take(taken: Result<string>): void {
    text = taken.ok ? taken.value : '';
    refusal = taken.ok ? undefined : taken.error.message;
  }

  async function pick(): Promise<void> {
    const picked = await api.sheets.pick();
    if (!picked.ok) take(picked);
    else if (picked.value !== null) take({ ok: true, value: picked.value.text });
  }

  function tooLarge(name: string): Result<string> {
    return fail('too-large', `${name} is too large: the limit is 1 MiB.`);
  }

  async function ondrop(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (file.size > MAX_SHEET_BYTES) return take(tooLarge(file.name));
    const bytes = await file.bytes().catch(() => null);
    take(
      bytes
        ? await api.sheets.decode({ base64: bytes.toBase64() })
        : fail('unreadable', `${file.name} cannot be read.`),
    );
  }

  function onpaste(event: ClipboardEvent): void {
    if (text.length + (event.clipboardData?.getData('text').length ?? 0) <= MAX_SHEET_BYTES) return;
    event.preventDefault();
    take(tooLarge('The pasted text'));
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!source || !ready) return;
    const startedAt = day === today ? Date.now() : Date.parse(`${day}T12:00`);
    const saved = await orToast(api.sheets.save({ ...source, startedAt }));
    if (!saved) return;
    toast(saved.added ? 'The match is in the history.' : 'The history has this sheet already.');
    navigate(href('score', saved.id));
  }
</script>

<svelte:body {ondrop} />

<Page
  title="Bring in a score sheet"
  subtitle="A column for each player under their name, and a row for each round."
  back={{ href: href('history', 'data'), label: 'Back to the history' }}
>
  <form class="columns" style:--column="22rem" onsubmit={save}>
    <Panel title="The sheet">
      {#snippet actions()}<Button icon={FolderOpen} onclick={pick}>Open a file</Button>{/snippet}
      <TextField
        label="Or paste cells from a spreadsheet"
        help="0, F, X, - or Farkle is a Farkle. An empty cell is a turn that was not played."
        rows={8}
        placeholder={EXAMPLE}
        {onpaste}
        bind:value={text}
      />
      <Segmented label="A cell holds" options={CELLS} bind:value={totals} />
      <div class="columns" style:--column="10rem">
        <Select
          label="Rules"
          options={library.map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={rulesId}
        />
        <TextField
          label="Played on"
          type="date"
          required
          min="1970-01-02"
          max={today}
          help={spelledDay(day)}
          bind:value={day}
        />
      </div>
    </Panel>
    <Preview preview={preview.value} {problem} {ready} />
  </form>
</Page>
