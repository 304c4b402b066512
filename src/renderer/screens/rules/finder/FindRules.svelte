<script lang="ts" module>
  /** They outlive a look at another screen. */
  let given = $state<Given>({});
  let name = $state('');
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { fail } from '../../../../shared/model/result';
  import { MAX_PROFILE_NAME } from '../../../../shared/text/profileCopies';
  import { inLowestFormat } from '../../../../shared/text/profileText';
  import { api, orToast } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Die from '../../../ui/Die.svelte';
  import Page from '../../../ui/Page.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { answerTo, type Given, questionsFor, textFrom } from './questions';

  const USUAL_NAME = 'Our rules';
  const TURNS = [-11, 7, -3, 13, -8, 5];

  const questions = $derived(questionsFor(given));
  let step = $state(firstOpen());
  const question = $derived(questions[step]);
  const soFar = new Latest(async () => {
    const read = await api.editor.read({ text: textFrom(USUAL_NAME, given) });
    return read.ok && read.value.profile ? api.match.describe(read.value.profile) : fail('unread', '');
  });
  let saving = $state(false);

  /** Past the last question once all are answered. */
  function firstOpen(from: number = 0): number {
    const open = questions.findIndex((other, place) => place >= from && !answerTo(other, given));
    return open < 0 ? questions.length : open;
  }

  /** With no label, the usual rule holds. */
  function answer(topic: string, label?: string): void {
    given[topic] = label;
    step = firstOpen(step + 1);
  }

  async function finish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (saving) return;
    saving = true;
    const text = textFrom(name.trim() || USUAL_NAME, given);
    const profile = (await orToast(api.editor.read({ text })))?.profile;
    const id =
      profile && (await orToast(api.profiles.add({ source: USUAL_NAME, text: inLowestFormat(text, profile) })));
    saving = Boolean(id);
    if (!id) return;
    [given, name] = [{}, ''];
    navigate(href('rules', id));
  }
</script>

<Page
  title="Find our rules"
  subtitle="Answer as your family plays. You can change everything afterwards."
  back={{ href: href('rules'), label: 'Back to all rules' }}
  tall
>
  <div class="finder">
    <div class="framed wood">
      {#key step}
        <div class="felt inlaid">
          {#if question}
            <p class="eyebrow">Question {step + 1} of {questions.length}</p>
            <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{question.text}</h2>
            <div class="dice">
              {#each question.dice as face, place (place)}
                <span style:--turn="{TURNS[place]}deg"><Die {face} size="min(11cqw, 9vh)" decorative /></span>
              {/each}
            </div>
            <div class="answers">
              {#each question.answers as { label } (label)}
                <Button
                  icon={given[question.topic] === label ? Check : undefined}
                  onclick={() => answer(question.topic, label)}
                >
                  {label}
                </Button>
              {/each}
            </div>
            <div class="row">
              {#if step > 0}<Button variant="ghost" size="small" onclick={() => step--}>Back</Button>{/if}
              <Button variant="ghost" size="small" onclick={() => answer(question.topic)}>Not sure</Button>
            </div>
          {:else}
            <h2>What are these rules called?</h2>
            <p>{soFar.value?.summary}</p>
            <form class="stack" onsubmit={finish}>
              <TextField
                label="Name"
                hideLabel
                placeholder={USUAL_NAME}
                maxlength={MAX_PROFILE_NAME}
                bind:value={name}
                {@attach (input: HTMLElement) => input.focus()}
              />
              <Button variant="primary" size="large" type="submit" disabled={saving}>
                Save and open in the editor
              </Button>
            </form>
          {/if}
        </div>
      {/key}
    </div>
    <Panel title="Your answers" subtitle="Where you are not sure, the usual rule holds.">
      <ol class="plain-list">
        {#each questions as other, place (other.topic)}
          {const label = $derived(answerTo(other, given)?.label)}
          <li>
            <button type="button" aria-current={place === step ? 'step' : undefined} onclick={() => (step = place)}>
              <span class="muted">{other.topic}</span>
              {#if label}<strong>{label}</strong>{:else if place < step}<em class="muted">
                  {other.answers[0]?.label}
                </em>{/if}
            </button>
          </li>
        {/each}
      </ol>
      {#if question}<Button onclick={() => (step = questions.length)}>That is enough</Button>{/if}
    </Panel>
  </div>
</Page>

<style>
  .finder {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(16rem, 30%);
    gap: var(--space-4);

    @media (width < 760px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .felt {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: min(var(--space-5), 2.2vh);
    padding: var(--space-4);
    text-align: center;
    container-type: inline-size;
  }

  h2 {
    outline: none;
    color: var(--brass-light);
    font-size: clamp(1.3rem, 4.2cqw, 2.2rem);
  }

  .dice {
    display: flex;
    gap: 3cqw;
    margin-bottom: var(--space-2);

    span {
      --depth: 13;

      display: flex;
      border-radius: 19%;
      box-shadow: 0 0.6rem 0.5rem rgb(0 0 0 / 45%);
      rotate: var(--turn);
    }
  }

  .answers,
  form {
    display: grid;
    gap: var(--space-2);
    width: min(24rem, 100%);
  }

  li button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    padding: min(0.7rem, 0.9vh) var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--border);
    background: none;
    color: inherit;
    font-size: var(--text-sm);
    text-align: left;

    &:hover,
    &[aria-current] {
      background: var(--accent-soft);
    }

    span {
      flex: none;
    }

    strong,
    em {
      text-align: right;
    }
  }
</style>
