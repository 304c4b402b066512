<!-- @component The leather cup that holds the dice before a first throw. -->
<script lang="ts">
  /** A short cut for the pointer. The keyboard has the Throw button. */
  const { onthrow }: { onthrow?: () => void } = $props();
  const id = $props.id();
</script>

<svg viewBox="0 0 160 170" aria-hidden="true" style:cursor={onthrow && 'pointer'} role="button" onclick={onthrow}>
  <linearGradient {id}>
    <stop offset="0" stop-color="#3a1a0c" />
    <stop offset="0.3" stop-color="#96512a" />
    <stop offset="0.62" stop-color="#6b3418" />
    <stop offset="1" stop-color="#2b1207" />
  </linearGradient>
  <ellipse cx="88" cy="151" rx="58" ry="15" opacity="0.3" />
  <path d="M24 32 38 142a42 15 0 0 0 84 0l14-110Z" fill="url(#{id})" />
  <g fill="none" stroke="#e9c98a" stroke-width="1.3" stroke-dasharray="4 3.5" opacity="0.75">
    <path d="M26 47a54 19 0 0 0 108 0M37 131a43 15 0 0 0 86 0" />
  </g>
  <path d="m78 84 16 20-16 20-16-20Z" fill="#2b1207" stroke="#e2b04e" stroke-width="1.5" stroke-linejoin="round" />
  <circle cx="78" cy="104" r="4.5" fill="#e2b04e" />
  <ellipse cx="80" cy="32" rx="56" ry="19" fill="#170903" />
  <g fill="#f8f0dc" stroke="#a8936b">
    <rect x="48" y="20" width="28" height="28" rx="6" transform="rotate(-16 62 34)" />
    <rect x="81" y="17" width="28" height="28" rx="6" transform="rotate(20 95 31)" />
  </g>
  <g fill="#261a12">
    <circle cx="62" cy="34" r="3.8" />
    <path d="M91 22h0m13 5h0m-9 4h0m-9 4h0m13 5h0" stroke="#261a12" stroke-width="5" stroke-linecap="round" />
  </g>
  <path d="M24 32a56 19 0 0 0 112 0" fill="none" stroke="#b87440" stroke-width="5" stroke-linecap="round" />
  <path
    d="M24 32a56 19 0 0 1 30-17m60 2a56 19 0 0 1 22 15M54 15q18-3 32-2"
    fill="none"
    stroke="#7d4420"
    stroke-width="4"
  />
</svg>

<style>
  svg {
    position: absolute;
    top: var(--middle);
    left: 50%;
    height: min(var(--room) * 0.8, var(--die-size) * 2.6);
    translate: -50% -50%;
  }
</style>
