throw new RangeError('from CommonJS');
