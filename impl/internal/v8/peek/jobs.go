package peek

// BetweenJobs has RunJobs call fn before its first job and after each.
func (m *Machine) BetweenJobs(fn func()) { m.between = fn }

// WrapThenableJobs replaces the jobs that call a thenable's then, as far as they were queued since it was last called.
// goja tells its async context tracker of all other jobs.
func (m *Machine) WrapThenableJobs(wrap func(job func()) func()) {
	queue := runtimeJobs.of(pointer(m.runtime))
	closure := func(i int) pointer { return *(*pointer)(pointer(&queue[i])) }
	for i := len(queue) - 1; i >= 0 && closure(i) != m.lastWrapped; i-- {
		if links()[word(closure(i), 0)].to == 0 {
			queue[i] = wrap(queue[i])
		}
	}
	if m.lastWrapped = nil; len(queue) > 0 {
		m.lastWrapped = closure(len(queue) - 1)
	}
}
