<!-- @component Each theme as a small picture of the table. -->
<script lang="ts">
  import { THEMES } from '../../../shared/model/settings';
  import { capitalised } from '../../../shared/text/words';
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import Die from '../../ui/Die.svelte';

  const name = $props.id();
</script>

{#snippet picture(scheme: string, half: boolean)}
  <span class={['picture', { half }]} style:color-scheme={scheme}>
    <span class="wood"></span>
    <span class="felt">
      {#each [1, 5, 5] as const as face, place (place)}<Die {face} size="9cqw" decorative />{/each}
    </span>
    <span class="sheet"></span>
  </span>
{/snippet}

<div class="themes" role="radiogroup" aria-label="Theme">
  {#each THEMES as theme (theme)}
    <label>
      <span class="window">
        {@render picture(theme === 'dark' ? 'dark' : 'light', false)}
        {#if theme === 'system'}{@render picture('dark', true)}{/if}
      </span>
      <span class="row">
        <input type="radio" {name} checked={settings.theme === theme} onchange={() => changeSettings({ theme })} />
        {capitalised(theme)}
      </span>
    </label>
  {/each}
</div>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4);
  }

  label {
    display: grid;
    gap: var(--space-2);
    font-weight: 600;
    cursor: pointer;

    &:has(:checked) .window {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
  }

  .window {
    position: relative;
    height: clamp(3.5rem, 45vh - 13rem, 15rem);
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    container-type: inline-size;
  }

  .picture {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: 7% 1fr 28%;
    background: var(--bg);
  }

  .half {
    clip-path: polygon(58% 0, 100% 0, 100% 100%, 42% 100%);
  }

  .felt,
  .sheet {
    margin: 4cqw 4cqw 4cqw 0;
    border-radius: 2.5cqw;
  }

  .felt {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    margin-left: 4cqw;
  }

  .sheet {
    padding: 3cqw;
    border: 1px solid var(--border);
    background:
      repeating-linear-gradient(var(--border-strong) 0 0.8cqw, transparent 0.8cqw 4.5cqw) content-box,
      var(--surface);
  }

  input {
    width: 1rem;
    height: 1rem;
    margin: 0;
  }
</style>
