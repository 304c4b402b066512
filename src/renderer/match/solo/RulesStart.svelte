<!-- @component Picks rules from the library, beside the button that starts something under them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Profile } from '../../../shared/model/profile';
  import { api } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import Select from '../../ui/Select.svelte';
  import { profileOptions } from '../setup/profileOptions';

  interface Props {
    /** The name of the rules to offer first. */
    usual?: string | null;
    children: Snippet<[{ id: string; profile: Profile }]>;
  }

  const { usual, children }: Props = $props();

  const library = new Latest(() => api.profiles.list(), api.profiles.onChanged);
  let picked = $state<string>();

  const all = $derived(
    library.value?.flatMap(({ id, rules }) => (rules.ok ? { id, profile: rules.value.profile } : [])) ?? [],
  );
  const chosen = $derived(
    all.find(({ id }) => id === picked) ??
      all.find(({ profile }) => profile.name === usual) ??
      all.find(({ id }) => id === 'tavern'),
  );
</script>

{#if chosen}
  <div class="row">
    <div class="rules">
      <Select
        label="Under the rules"
        options={profileOptions(library.value?.filter(({ rules }) => rules.ok) ?? [])}
        value={chosen.id}
        onchange={(id) => (picked = id)}
      />
    </div>
    {@render children(chosen)}
  </div>
{/if}

<style>
  .row {
    align-items: end;
  }

  .rules {
    flex: 0 1 15rem;
    min-width: 0;
  }
</style>
