<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- It is the app's own manual, bundled when the app is built. -->
<article>{@html html}</article>

<style>
  article {
    padding: clamp(1rem, 3vw, 2.5rem);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    line-height: 1.6;

    :global {
      > * + * {
        margin-block: var(--space-3) 0;
      }

      p {
        margin-top: var(--space-3);
      }

      h2 {
        margin-top: var(--space-6);
        color: var(--accent);
        font-size: var(--text-xl);
      }

      h3 {
        margin-top: var(--space-5);
        font-size: var(--text-lg);
      }

      :is(h2, h3) {
        scroll-margin-top: var(--space-4);
      }

      :is(ul, ol) {
        padding-left: 1.4em;
      }

      li + li {
        margin-top: var(--space-1);
      }

      :not(pre) > code,
      pre {
        padding: 0.1em 0.35em;
        border-radius: var(--radius-sm);
        background: var(--sunken);
      }

      pre {
        padding: var(--space-3) var(--space-4);
        white-space: pre-wrap;
      }

      table {
        width: 100%;
        border-collapse: collapse;
        font-size: 0.93rem;

        @media (width < 1100px) {
          overflow-wrap: anywhere;
        }
      }

      :is(th, td) {
        min-width: 4em;
        padding: 0.4rem 0.8rem 0.4rem 0;
        border-bottom: 1px solid var(--border);
        vertical-align: top;

        &:not([align]) {
          text-align: left;
        }
      }

      th {
        border-color: var(--border-strong);
        color: var(--muted);
        font-size: var(--text-sm);
      }
    }
  }
</style>
