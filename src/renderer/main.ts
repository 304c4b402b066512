import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/utilities.css';
import App from './shell/App.svelte';
import { router } from './shell/router.svelte';
import { loadSettings } from './shell/settings.svelte';
import { guardSecondPresses } from './ui/input/secondPress';

guardSecondPresses();
await loadSettings();
await router.start();
mount(App, { target: document.body });
