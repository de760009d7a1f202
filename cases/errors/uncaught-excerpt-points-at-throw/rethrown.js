try {
	null.size;
} catch (error) {
	throw error;
}
