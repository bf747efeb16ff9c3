export { default } from '../../testing/config.js';
