import 'absent';
