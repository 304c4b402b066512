<script lang="ts">
  import type { Rules } from '../../../shared/protocol/channels/profiles';
  import DiceRow from '../../ui/DiceRow.svelte';
  import { labelFaces } from '../../ui/faceLabels';

  const { profile, card }: Rules = $props();

  labelFaces(() => profile.faces);

  /** Sets the largest type at which everything fits the one page. */
  function fit(sheet: HTMLElement): void {
    const shrink = (): void => {
      for (let size = 17; size >= 5; size -= 0.25) {
        sheet.style.fontSize = `${size}px`;
        if (sheet.scrollHeight <= sheet.clientHeight) return;
      }
    };
    shrink();
    void document.fonts.ready.then(shrink);
  }
</script>

<div class="paper">
  <article {@attach fit}>
    <div class="title">
      <p class="over">Farkle · house rules</p>
      <h2>{profile.name}</h2>
      <p class="summary">{card.summary}</p>
      {#if profile.description}<p class="about">{profile.description}</p>{/if}
    </div>
    <section>
      <h3>What scores</h3>
      <ul class={['plain-list', { many: card.combinations.length > 44 }]}>
        {#each card.combinations as { name, faces, worth }, index (index)}
          <li>
            <DiceRow {faces} size="1.15em" /><span class="grow">{name}</span><strong class="digits">{worth}</strong>
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <h3>How to play</h3>
      <dl>
        {#each card.rules as { topic, text } (topic)}
          <dt>{topic}</dt>
          <dd>{text}</dd>
        {/each}
      </dl>
    </section>
  </article>
</div>

<style>
  .paper {
    width: max-content;
    margin: 0 auto var(--space-2);
    padding: 12mm;
    box-shadow: var(--shadow);

    @media print {
      margin-bottom: 0;
      padding: 0;
      box-shadow: none;
    }
  }

  /* Within the margins of both A4 and Letter. Sizes are in em, so that all of it shrinks together. */
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.3em;
    width: 184mm;
    height: 252mm;
    padding: 6mm 4mm;
    line-height: 1.35;
  }

  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    text-align: center;
  }

  .over,
  h3 {
    color: var(--accent);
    font: 650 0.75em var(--font-body);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  h2 {
    font-size: 2.4em;
  }

  .summary {
    font-weight: 600;
  }

  .about {
    color: var(--muted);
    font-size: 0.85em;
  }

  h3 {
    margin-bottom: 0.6em;
    padding-bottom: 0.4em;
    border-bottom: 3px double var(--border-strong);
  }

  ul {
    columns: 2;
    column-gap: 1.6em;
    font-size: 0.86em;
  }

  .many {
    columns: 3;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.55em 0;
    border-bottom: 1px solid var(--border);
    break-inside: avoid;

    :global(.dice) {
      flex: none;
      gap: 0.15em;
      min-width: 7.7em;
    }
  }

  strong {
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: 8em minmax(0, 1fr);
    gap: 0.55em 1em;
    font-size: 0.9em;
  }

  dt {
    font-family: var(--font-display);
    font-weight: 650;
  }
</style>
