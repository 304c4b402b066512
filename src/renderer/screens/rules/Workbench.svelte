<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Face } from '../../../shared/model/dice';
  import { fieldName, shapeAt } from '../../../shared/model/reading';
  import PerfectPlay from '../../match/perfectPlay/PerfectPlay.svelte';
  import { api } from '../../shell/api.svelte';
  import { href, navigate, router } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { labelFaces } from '../../ui/faceLabels';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Conflict from './Conflict.svelte';
  import EditorActions from './EditorActions.svelte';
  import Consequences from './figures/Consequences.svelte';
  import TryThrow from './figures/TryThrow.svelte';
  import RuleForm from './form/RuleForm.svelte';
  import { type Session, setSession } from './session.svelte';

  const props: { session: Session } = $props();
  const session = setSession(untrack(() => props.session));

  labelFaces(() => session.profile?.faces);

  const views = [
    { value: 'form', label: 'Form' },
    { value: 'json', label: 'JSON' },
  ] as const;
  const sides = [
    { value: 'consequences', label: 'What it does' },
    { value: 'try', label: 'Try a throw' },
  ] as const;
  let view = $state<'form' | 'json'>(session.profile ? 'form' : 'json');
  let side = $state<'consequences' | 'try'>('consequences');
  let form = $state<ReturnType<typeof RuleForm>>();
  let tried = $state.raw<readonly Face[]>([]);

  const problem = $derived(session.problems[0]);
  const status = $derived.by(() => {
    if (session.gone) return 'Its file is gone. Save to write it again.';
    if (session.dirty) return 'Not saved yet, but kept as a draft.';
    if (session.own) return 'Saved.';
    return session.origin ? 'Any change makes your own copy.' : 'Change whatever you like.';
  });

  /** A message names its rules by their keys, and the form by their titles. */
  function inFormWords(message: string): string {
    return message.replace(/\b(?:[a-z]\w+(?:\.\w+)+|specialThrows)(?:\[\d+\])?/g, (field) => {
      const { title } = shapeAt(session.shape, field.replace(/\[.*/, '').split('.'));
      return title ? `"${title}"` : field;
    });
  }

  async function showRule(field: string): Promise<void> {
    view = 'form';
    await tick();
    await form?.show(field);
  }

  async function followFile(): Promise<void> {
    const [{ id }, { place }] = [session, router];
    await session.followFile();
    if (session.id !== id && router.place === place) navigate(href('rules', session.id), { replace: true });
  }

  $effect(() => api.profiles.onChanged(followFile));
</script>

<div class="editor">
  <Page
    title={(session.profile ?? session.playable)?.name ?? session.id}
    subtitle={status}
    back={{ href: href('rules'), label: 'Back to all rules' }}
    fill
  >
    {#snippet actions()}<EditorActions />{/snippet}
    <div class="bench">
      <Tabs label="How to edit" tabs={views} bind:value={view}>
        {#if view === 'json'}
          {#await import('./json/JsonView.svelte') then { default: JsonView }}<JsonView />{/await}
        {:else if session.profile}
          <div class="pane stack"><RuleForm bind:this={form} profile={session.profile} /></div>
          {#if problem}
            {const field = $derived(fieldName(problem.path))}
            <div class="problem">
              <Notice tone="bad">
                {inFormWords(problem.message)}
                {#snippet actions()}<Button size="small" onclick={() => showRule(field)}>
                    Show the rule
                  </Button>{/snippet}
              </Notice>
            </div>
          {/if}
        {:else}
          <Notice tone="bad">
            The form comes back once the text can be read. Line {problem?.line}: {problem?.message}
            {#snippet actions()}<Button onclick={() => (view = 'json')}>Mend it in the JSON</Button>{/snippet}
          </Notice>
        {/if}
      </Tabs>
      <Tabs label="What the rules do" tabs={sides} bind:value={side}>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="pane stack" role="group" aria-label="Figures" tabindex="0">
          {#if problem}
            <Notice>
              {session.playable
                ? 'This is for the last rules that could be played.'
                : 'Figures appear once the rules can be played.'}
            </Notice>
          {/if}
          {#if session.playable && side === 'try'}
            <TryThrow profile={session.playable} bind:faces={tried} />
          {:else if session.playable}
            <Consequences profile={session.playable} onshow={showRule} />
            <PerfectPlay profile={session.playable} />
          {/if}
        </div>
      </Tabs>
    </div>
  </Page>
</div>
<Conflict />

<style>
  .editor {
    display: contents;

    /* The name is in the form too, and a long one must not push the rules down. */
    :global(h1) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .problem {
    position: sticky;
    bottom: 0;
  }

  .pane {
    position: relative;
    outline-offset: -2px;
  }

  /* Side by side, each half scrolls by itself, so that the figures stay in view while the rules change. */
  @media (width >= 820px) {
    .bench {
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(21rem, 37%);
      min-height: 0;
    }

    .pane {
      flex: 1;
      padding: 0 var(--space-1) var(--space-1) 0;
      overflow-y: auto;
      /* Or any change on the page measures the whole form again. */
      contain: size;
    }
  }
</style>
