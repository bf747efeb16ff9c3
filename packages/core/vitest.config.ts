import { test } from '../../testing/config.js';

export default { test };
