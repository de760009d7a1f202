import './sound.mjs';
import 'absent';
