process.emitWarning('by code', { code: 'APP1' });
process.emitWarning('by type', 'NoisyWarning');
process.emitWarning('printed', { code: 'APP2' });
