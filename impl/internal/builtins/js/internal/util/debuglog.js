// util.debuglog, which NODE_DEBUG switches on.

// Each comma-separated name may hold "*" for any text.
function isEnabled(section) {
  const names = process.env.NODE_DEBUG;
  if (!names) return false;
  const pattern = names.replace(/[^\w,*]/g, '\\$&').replaceAll('*', '.*').replaceAll(',', '|');
  return new RegExp(`^(?:${pattern})$`, 'i').test(section);
}

function debuglog(section, onFirstUse) {
  const enabled = isEnabled(section);
  let notify = typeof onFirstUse === 'function' ? onFirstUse : undefined;
  function log(...args) {
    const first = notify;
    notify = undefined;
    first?.(log);
    if (!enabled) return;
    const colors = require('internal/util/colors').wantsColor(process.stderr);
    const { formatList } = require('internal/util/format');
    const pid = formatList({ colors }, [process.pid]);
    process.stderr.write(`${section.toUpperCase()} ${pid}: ${formatList({ colors }, args)}\n`);
  }
  return Object.defineProperty(log, 'enabled', { configurable: true, enumerable: true, get: () => enabled });
}

module.exports = { debuglog };
