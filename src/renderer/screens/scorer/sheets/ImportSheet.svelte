<!-- @component Brings in an old score sheet, from a file or pasted, and shows how it reads before it is saved. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { dayOf } from '../../../../shared/model/occasion';
  import { targetOf } from '../../../../shared/model/profile';
  import { ok } from '../../../../shared/model/result';
  import { ENCODINGS, MAX_SHEET_BYTES, type Encoding, type SheetReport } from '../../../../shared/model/sheet';
  import type { ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import DayField from '../../../match/history/DayField.svelte';
  import { isPastDay } from '../../../match/history/days';
  import { profileOptions } from '../../../match/setup/profileOptions';
  import { api, orToast } from '../../../shell/api.svelte';
  import { Latest, pause } from '../../../shell/latest.svelte';
  import { matchLink } from '../../../shell/matches';
  import { href, navigate } from '../../../shell/router.svelte';
  import { settings } from '../../../shell/settings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Page from '../../../ui/Page.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import Preview from './Preview.svelte';
  import Reading from './Reading.svelte';
  import { droppedFile, SheetDraft, tooLarge } from './SheetDraft.svelte';

  const TYPING_PAUSE_MS = 200;
  const EXAMPLE = 'Round, Ann, Ben\n1, 450, F\n2, 1500, 300';
  const CELLS = [
    { value: false, label: "The turn's points" },
    { value: true, label: 'The running total' },
  ];
  const ENCODING_OPTIONS = Object.entries(ENCODINGS).map(([value, label]) => ({ value: value as Encoding, label }));
  const today = dayOf(new Date());

  const draft = new SheetDraft();
  let library = $state.raw<ProfileEntry[]>([]);

  const examined: Latest<SheetReport> = new Latest(
    () => source && pause(TYPING_PAUSE_MS).then(() => api.sheets.examine(source)),
  );
  const report = $derived(examined.value);
  const entry = $derived(
    library.find(({ id }) => id === draft.rulesId) ??
      library.find(({ name }) => name === report?.rules) ??
      library.find(({ id }) => id === settings.lastPlan?.profileId) ??
      library.find(({ id }) => id === 'tabletop'),
  );
  const profile = $derived(entry?.rules.ok ? entry.rules.value.profile : undefined);
  const source = $derived(profile && draft.source && { ...draft.source, profile });
  const day = $derived(draft.day ?? (report?.day && isPastDay(report.day) ? report.day : today));
  /** Only what has been shown can be saved. */
  const ready = $derived(Boolean(report?.preview) && !examined.waiting && isPastDay(day));

  $effect(() => {
    void orToast(api.profiles.list()).then((entries = []) => (library = entries.filter(({ rules }) => rules.ok)));
  });

  async function pick(): Promise<void> {
    const picked = await api.sheets.pick();
    if (!picked.ok) draft.take(picked);
    else if (picked.value) draft.take(ok(picked.value));
  }

  async function ondrop(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    draft.take(await droppedFile(file));
  }

  function onpaste(event: ClipboardEvent): void {
    if (draft.text.length + (event.clipboardData?.getData('text').length ?? 0) <= MAX_SHEET_BYTES) return;
    event.preventDefault();
    draft.take(tooLarge('The pasted text'));
  }

  function type(text: string): void {
    if (text === '') draft.take(ok(undefined));
    else draft.text = text;
  }

  function chooseRules(id: string): void {
    draft.rulesId = id;
    draft.choose({ target: undefined });
  }

  async function save(): Promise<void> {
    if (!source || !ready) return;
    const startedAt = day === today ? Date.now() : Date.parse(`${day}T12:00`);
    const saved = await orToast(api.sheets.save({ ...source, startedAt }));
    if (!saved) return;
    const told = saved.added ? 'The match is in the history.' : 'The history has this sheet already.';
    // The match that the history has already may be one that the app threw.
    const opened = await orToast(api.sheets.open({ id: saved.id }));
    const open = (): void => navigate(opened ? matchLink(opened.match) : href('history'));
    // The sheet's other games are still to be brought in.
    if (report && report.games.length > 1) return void toast(told, { label: 'Open', run: open });
    toast(told);
    open();
  }
</script>

<svelte:body {ondrop} />

<Page
  title="Bring in a score sheet"
  subtitle="From a spreadsheet or plain text, laid out the way you keep it."
  back={{ href: href('history', 'data'), label: 'Back to the history' }}
>
  <div class="parts">
    <div class="source">
      <Panel title="The sheet">
        {#snippet actions()}<Button icon={FolderOpen} onclick={pick}>Open a file</Button>{/snippet}
        {#if draft.file}
          <Notice icon={FileSpreadsheet}>
            <span class="name">{draft.file.name}</span>
            {#snippet actions()}<Button size="small" onclick={() => draft.take(ok(undefined))}>Close</Button>{/snippet}
          </Notice>
        {:else}
          <TextField
            label="Or paste cells from a spreadsheet"
            help="0, F, X, - or a word like bust is a Farkle. An empty cell is a turn that was not played."
            rows={6}
            placeholder={EXAMPLE}
            {onpaste}
            bind:value={() => draft.text, type}
          />
        {/if}
        <Segmented
          label="A cell holds"
          options={CELLS}
          value={draft.choices.totals ?? false}
          onchange={(totals) => draft.choose({ totals })}
        />
        <div class="columns" style:--column="9rem">
          <Select label="Rules" options={profileOptions(library)} value={entry?.id ?? ''} onchange={chooseRules} />
          {#if profile && targetOf(profile) !== null}
            <NumberField
              label="Played to"
              min={1}
              step={500}
              value={draft.choices.target ?? report?.target ?? profile.end.target}
              onchange={(target) => draft.choose({ target })}
            />
          {/if}
        </div>
        <DayField bind:day={() => day, (typed) => (draft.day = typed)} />
        {#if report?.encoding}
          <Select
            label="Encoding"
            help="Change it if the letters of a name look wrong."
            options={ENCODING_OPTIONS}
            value={draft.choices.encoding ?? report.encoding}
            onchange={(encoding) => draft.choose({ encoding })}
          />
        {/if}
      </Panel>
    </div>
    <div class="results stack">
      <Preview {draft} {report} refusal={source ? examined.problem?.message : draft.refusal} {ready} onsave={save} />
      {#if report?.table && report.table.rows.length > 0}
        <Reading {draft} table={report.table} layout={report.layout} />
      {/if}
    </div>
  </div>
</Page>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
  }

  .source {
    flex: 1 1 20rem;
    min-width: 0;
  }

  .results {
    flex: 3 1 24rem;
    min-width: 0;
  }

  .name {
    overflow-wrap: anywhere;
  }
</style>
