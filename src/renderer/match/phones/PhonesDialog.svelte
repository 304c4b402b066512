<!-- @component The invitation: how to join, who has, and what to try when nobody can. -->
<script lang="ts">
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import GuestList from './GuestList.svelte';
  import { phones } from './phones.svelte';
  import QrCode from './QrCode.svelte';

  /** After this long with no visitor, something is probably in the way. */
  const PATIENCE_MS = 45_000;

  const { invitation, problem } = $derived(phones);
  const unreached = $derived(invitation?.reached === false);
  let troubled = $state(false);

  $effect(() => {
    const timer = unreached ? setTimeout(() => (troubled = true), PATIENCE_MS) : undefined;
    return (): void => clearTimeout(timer);
  });

  function close(): void {
    phones.dialogOpen = false;
    phones.problem = '';
  }

  async function stop(): Promise<void> {
    if (await succeeded(api.phones.stop())) close();
  }
</script>

<Dialog title="Phones at the table" width={invitation ? 'wide' : 'narrow'} onclose={close}>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#if invitation}
    {const { link, address, code, network, networks, hints } = $derived(invitation)}
    <div class="columns">
      <div class="stack">
        <div class="ways">
          <QrCode text={link} label="The invitation's QR code" />
          <dl>
            <dt class="muted small">Scan it, or open</dt>
            <dd class="digits address" data-testid="address">{address}</dd>
            {#if code}
              <dt class="muted small">and type the code</dt>
              <dd class="digits code" data-testid="code">{code.slice(0, 3)} {code.slice(3)}</dd>
            {/if}
          </dl>
        </div>
        {#if !code}
          <Notice tone="warn">
            Too many wrong codes were tried, so only the QR code works until you make a new invitation.
          </Notice>
        {/if}
        {#if networks.length > 1}
          <Select
            label="Network"
            help="This computer is on several. Choose the one that the phones are on."
            options={networks.map(({ address, name }) => ({ value: address, label: `${name} (${address})` }))}
            value={network}
            onchange={(network) => phones.invite({ network })}
          />
        {/if}
        <details class="small" bind:open={troubled}>
          <summary>A phone cannot open the page?</summary>
          <ul>
            <li>Put it on this computer's Wi-Fi, and turn off its VPN.</li>
            <li>Allow Farkle House, or port {address.split(':')[1]}, in this computer's firewall.</li>
            <li>A hotel's or a guest network keeps its devices apart. Join one phone's hotspot instead.</li>
            <li>If this computer has changed networks, <button onclick={() => phones.invite()}>look again</button>.</li>
          </ul>
        </details>
      </div>
      <div class="stack">
        <h3>Guests</h3>
        <GuestList {invitation} />
        <Switch
          label="Guests may take hints"
          checked={hints}
          onchange={(on) => succeeded(api.phones.allowHints({ on }))}
        />
        <p class="muted small">
          You can still play every seat here. The traffic is not encrypted, so use a network that you trust.
        </p>
      </div>
    </div>
  {/if}
  {#snippet actions()}
    {#if invitation}
      <Button
        title="The old QR code and code stop working. Guests with a seat stay."
        onclick={() => succeeded(api.phones.renew())}
      >
        New invitation
      </Button>
      <Button onclick={stop}>Turn phones off</Button>
      <Button variant="primary" onclick={close}>Back to the table</Button>
    {:else}
      <Button variant="primary" onclick={() => phones.invite()}>Try again</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    gap: var(--space-6);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);

    > :global(svg) {
      width: 13rem;
    }
  }

  dd {
    margin-bottom: var(--space-3);
    user-select: all;
  }

  .address {
    font-size: var(--text-lg);
  }

  .code {
    color: var(--accent);
    font-size: 2.4rem;
    line-height: 1.1;
  }

  summary {
    cursor: pointer;
  }

  ul {
    margin: var(--space-2) 0 0;
    padding-left: 1.2rem;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
