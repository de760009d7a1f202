// The extension rules out detection.
import 'node:os';
