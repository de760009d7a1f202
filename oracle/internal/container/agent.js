// The command of a container: runs the jobs that arrive on stdin, one JSON line each, and answers on stdout.
// It does for a container what package local does on the host. Ending stdin ends it, and with it the container.
// The container's own Node runs it, so it uses nothing newer than Node 8.
'use strict';

const { spawn } = require('child_process');
const fs = require('fs');
const path = require('path');
const readline = require('readline');

const POLL_MS = 25;

function makeFolder(dir) {
  if (fs.existsSync(dir)) return;
  makeFolder(path.dirname(dir));
  fs.mkdirSync(dir, 0o755);
}

function remove(name) {
  if (!fs.lstatSync(name).isDirectory()) return fs.unlinkSync(name);
  fs.chmodSync(name, 0o700);
  for (const child of fs.readdirSync(name, 'buffer')) remove(Buffer.concat([name, Buffer.from('/'), child]));
  fs.rmdirSync(name);
}

function stage(job) {
  for (const entry of job.entries) {
    if (entry.path.endsWith('/')) {
      makeFolder(path.resolve(entry.path));
      continue;
    }
    makeFolder(path.dirname(entry.path));
    if (entry.target) {
      fs.symlinkSync(entry.target, entry.path);
    } else {
      fs.writeFileSync(entry.path, Buffer.from(entry.data || '', 'base64'), { mode: entry.executable ? 0o755 : 0o644 });
    }
  }
  fs.writeFileSync(`${job.top}/stdin`, job.stdin);
}

function residentBytes(pid) {
  try {
    return 1024 * Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'latin1'))[1]);
  } catch (_) {
    return 0; // The process has just ended.
  }
}

function killGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (_) {
    // The group is already empty.
  }
}

// Ends the processes that a job detached from its group, known by their HOME or working folder.
function killStrays(top) {
  for (const pid of fs.readdirSync('/proc').filter(Number)) {
    try {
      const places = fs.readlinkSync(`/proc/${pid}/cwd`) + fs.readFileSync(`/proc/${pid}/environ`, 'latin1');
      if (places.includes(top)) process.kill(Number(pid), 'SIGKILL');
    } catch (_) {
      // The process has just ended.
    }
  }
}

function environment(list) {
  const env = {};
  for (const entry of list) env[entry.slice(0, entry.indexOf('='))] = entry.slice(entry.indexOf('=') + 1);
  return env;
}

function supervise({ argv, dir, env, limits }, stdio) {
  return new Promise((resolve, reject) => {
    const child = spawn(argv[0], argv.slice(1), { cwd: dir, env: environment(env), stdio, detached: true });
    child.on('error', reject);
    if (!child.pid) return;
    let limit = '';
    const stop = (reason) => {
      limit = limit || reason;
      killGroup(child.pid);
    };
    const checkOutput = () => stdio.slice(1).some((fd) => fs.fstatSync(fd).size > limits.output) && stop('output');
    const deadline = setTimeout(stop, limits.time / 1e6, 'time');
    const poll = setInterval(() => residentBytes(child.pid) > limits.memory ? stop('memory') : checkOutput(), POLL_MS);
    child.on('exit', (exit, signal) => {
      clearTimeout(deadline);
      clearInterval(poll);
      checkOutput();
      killGroup(child.pid);
      resolve({ exit, signal, limit });
    });
  });
}

function read(fd, most) {
  const data = Buffer.alloc(Math.min(fs.fstatSync(fd).size, most));
  if (data.length > 0) fs.readSync(fd, data, 0, data.length, 0);
  return data.toString('base64');
}

async function run(job) {
  if (!job.argv) return stage(job); // It is part of a tree that later jobs share.
  const stdio = [];
  fs.mkdirSync(job.top, 0o700);
  try {
    stage(job);
    for (const name of ['stdin', 'stdout', 'stderr']) {
      stdio.push(fs.openSync(`${job.top}/${name}`, name === 'stdin' ? 'r' : 'a+'));
    }
    const output = await supervise(job, stdio);
    killStrays(job.top);
    fs.writeFileSync(`${job.top}/room`, '.'); // It throws on a full disk, where output may have been lost.
    const most = output.limit ? job.limits.kept : job.limits.output;
    return Object.assign(output, { stdout: read(stdio[1], most), stderr: read(stdio[2], most) });
  } finally {
    stdio.forEach((fd) => fs.closeSync(fd));
    remove(Buffer.from(job.top));
  }
}

function reply(message) {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

readline.createInterface({ input: process.stdin }).on('close', () => process.exit()).on('line', (line) => {
  const job = JSON.parse(line);
  run(job).then((output) => reply({ top: job.top, output }), (error) => reply({ top: job.top, error: error.message }));
});
reply({ version: process.versions.node });
