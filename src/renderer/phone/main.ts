// First, as the table's parts look for the API as they load.
import './guestApi';
import { mount } from 'svelte';
import '../styles/fonts.css';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/utilities.css';
import { loadSettings } from '../shell/settings.svelte';
import { guardSecondPresses } from '../ui/input/secondPress';
import { link } from './link.svelte';
import Phone from './Phone.svelte';

guardSecondPresses();
link.start();
void loadSettings().then(() => mount(Phone, { target: document.body }));
