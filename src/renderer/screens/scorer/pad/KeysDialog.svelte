<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const command = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
  const KEYS: [keys: string[], does: string][] = [
    [['T', 'A', 'K'], 'Enter turns by total, by all dice or by kept dice'],
    [['0 – 9', '+'], 'Type a total'],
    [['1 – 6', 'D'], 'Enter a face, or pick a die from a throw'],
    [['Enter'], 'Bank'],
    [['Space'], 'Keep these dice and throw on'],
    [['F'], 'Farkle'],
    [['Backspace', 'Esc'], 'Take back the last key, or all of them'],
    [[`${command} Z`, `${command} Y`], 'Undo, redo'],
    [['C'], 'Correct a turn'],
    [['S'], 'Sit this turn out'],
    [['P'], 'A player joins or leaves'],
    [['H'], 'Take a hint'],
  ];
</script>

<Dialog title="Keys for keeping score" width="medium" {onclose}>
  <table class="table">
    <tbody>
      {#each KEYS as [keys, does] (does)}
        <tr>
          <th scope="row">
            <span class="row">
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </span>
          </th>
          <td>{does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>
